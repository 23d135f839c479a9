#include "render/gpu/targets.h"

#include "base/math/vec3.h"
#include "render/gpu/texture.h"

static GLuint bind_new_framebuffer(void)
{
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    return framebuffer;
}

static GLuint attach_texture(GLenum attachment, GLenum format, int width, int height, GLint filter)
{
    GLuint texture = gait_texture_blank(format, width, height, filter);
    glBindTexture(GL_TEXTURE_2D, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    return texture;
}

static void add_samples(gait_targets *targets, int samples)
{
    const GLenum formats[] = {GL_RGBA8, GL_DEPTH_COMPONENT24};
    const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
    targets->framebuffer = bind_new_framebuffer();
    glGenRenderbuffers(2, targets->samples);
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, targets->samples[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, formats[i], targets->width,
                                         targets->height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachments[i], GL_RENDERBUFFER,
                                  targets->samples[i]);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        glDeleteFramebuffers(1,
                             &targets->framebuffer); /* jagged edges are better than no picture */
        targets->framebuffer = targets->resolved;
    }
}

void gait_targets_fit(gait_targets *targets, const gait_quality_settings *settings, int width,
                      int height)
{
    GLint limit = 1024;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    double scale = gait_min(sqrt(settings->max_pixels / width / height), 1.0);
    width = (int)gait_clamp(round(width * scale), 1.0, limit);
    height = (int)gait_clamp(round(height * scale), 1.0, limit);
    if (width == targets->width && height == targets->height) return;

    gait_targets_free(targets);
    targets->width = width;
    targets->height = height;
    targets->framebuffer = targets->resolved = bind_new_framebuffer();
    targets->color = attach_texture(GL_COLOR_ATTACHMENT0, GL_RGBA8, width, height, GL_LINEAR);
    targets->depth =
        attach_texture(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, width, height, GL_NEAREST);
    if (settings->samples > 1) add_samples(targets, settings->samples);
    if (settings->occlusion) {
        targets->occlusion_framebuffer = bind_new_framebuffer();
        targets->occlusion = attach_texture(GL_COLOR_ATTACHMENT0, GL_R8, (width + 1) / 2,
                                            (height + 1) / 2, GL_LINEAR);
    }
}

void gait_targets_resolve(const gait_targets *targets)
{
    if (targets->framebuffer == targets->resolved) return;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, targets->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, targets->resolved);
    glBlitFramebuffer(0, 0, targets->width, targets->height, 0, 0, targets->width, targets->height,
                      GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
}

void gait_targets_free(gait_targets *targets)
{
    const GLuint framebuffers[] = {targets->framebuffer, targets->resolved,
                                   targets->occlusion_framebuffer};
    const GLuint textures[] = {targets->color, targets->depth, targets->occlusion};
    glDeleteFramebuffers(3, framebuffers);
    glDeleteTextures(3, textures);
    glDeleteRenderbuffers(2, targets->samples);
    *targets = (gait_targets){0};
}
