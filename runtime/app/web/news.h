/* Telling the page what the game is doing, as flat records. See Event in types.d.ts. */
#ifndef GAIT_APP_WEB_NEWS_H
#define GAIT_APP_WEB_NEWS_H

#include "app/app.h"

/* Hashes of what the page last heard. All zero has told it nothing. */
typedef struct {
    uint64_t playing, problem, tuning, status, reloads;
} gait_news;

/* Sends an event for each thing that has changed. */
void gait_news_tell(gait_news *news, gait_app *app);

void gait_news_message(const char *text);

/* Each sends records in answer to a question. */
void gait_news_list_params(gait_app *app);
void gait_news_list_catalog(gait_app *app);
void gait_news_describe_player(const gait_app *app);

#endif
