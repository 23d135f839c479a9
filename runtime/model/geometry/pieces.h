/* Parting a mesh into the pieces that do not touch. */
#ifndef GAIT_MODEL_GEOMETRY_PIECES_H
#define GAIT_MODEL_GEOMETRY_PIECES_H

#include "model/build/draft.h"

typedef struct {
    uint32_t piece, triangle;
} gait_piece_member;

/* One for each triangle, with those of a piece in a row. Triangles are of one piece if they share
 * an edge, by its positions, with no third: so two closed shapes that meet along an edge stay two.
 * The caller frees the list. NULL if there is no memory. */
gait_piece_member *gait_draft_pieces(const gait_draft *draft);

#endif
