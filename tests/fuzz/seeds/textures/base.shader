/* a */
textures/a/b
{
  qer_editorimage textures/a/c.tga
  qer_trans 0.5
  surfaceparm nonsolid
  {
    map $lightmap
    alphaFunc GE128
  }
}
