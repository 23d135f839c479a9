/* Finds the first error in a driver's log. OpenGL leaves its format to each of them. */
#ifndef GAIT_RENDER_GPU_SHADER_LOG_H
#define GAIT_RENDER_GPU_SHADER_LOG_H

typedef struct {
    long line;         /* 0 if the log gives none */
    const char *cause; /* points into the log */
    int cause_size;
} gait_shader_fault;

gait_shader_fault gait_shader_log_read(const char *log);

#endif
