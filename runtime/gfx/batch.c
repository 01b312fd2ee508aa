#include "gfx/batch.h"

#include "gfx/gl.h"
#include "gfx/program.h"
#include "gfx/software.h"

#include <string.h>

Batch batch;

static float view_columns[6];
static float viewport[4];
static Affine to_pixels;
static uint32_t draw_calls;

// For drawing instances, and for drawing points.
static GLuint vertex_arrays[2];

static void describe_quad(GLuint divisor) {
    static const struct {
        GLint size;
        GLenum type;
        size_t offset;
    } attributes[] = {
        {4, GL_FLOAT, offsetof(Quad, corners[0])},      {3, GL_FLOAT, offsetof(Quad, corners[2])},
        {4, GL_FLOAT, offsetof(Quad, texels)},          {4, GL_UNSIGNED_BYTE, offsetof(Quad, tint)},
        {2, GL_UNSIGNED_BYTE, offsetof(Quad, sampler)},
    };
    for (GLuint i = 0; i < COUNT_OF(attributes); i++) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
        const void *offset = (const void *)attributes[i].offset;
        gl.EnableVertexAttribArray(i);
        gl.VertexAttribDivisor(i, divisor);
        gl.VertexAttribPointer(i, attributes[i].size, attributes[i].type, GL_FALSE, sizeof(Quad),
                               offset);
    }
}

bool batch_start(void) {
    GLuint buffer;
    gl.GenBuffers(1, &buffer);
    gl.BindBuffer(GL_ARRAY_BUFFER, buffer);
    gl.GenVertexArrays(COUNT_OF(vertex_arrays), vertex_arrays);
    for (GLuint as_points = 0; as_points < COUNT_OF(vertex_arrays); as_points++) {
        gl.BindVertexArray(vertex_arrays[as_points]);
        describe_quad(!as_points);
    }
    gl.Enable(GL_PROGRAM_POINT_SIZE);
    gl.Enable(GL_SCISSOR_TEST);
    gl.Enable(GL_BLEND);
    gl.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    // A new texture's number is 0.
    batch.number = 1;
    return program_for(1, false) != NULL;
}

void batch_set_viewport(int left, int bottom, int width, int height) {
    batch_flush();
    gl.Viewport(left, bottom, width, height);
    gl.Scissor(left, bottom, width, height);
    memcpy(viewport, (float[]){(float)left, (float)bottom, (float)width, (float)height},
           sizeof viewport);
}

void batch_set_view(const Affine *view) {
    const double columns[] = {view->a, view->b, view->c, view->d, view->x, view->y};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        if (view_columns[i] != (float)columns[i]) {
            batch_flush();
            view_columns[i] = (float)columns[i];
        }
    }
    double half_width = viewport[2] / 2.0;
    double half_height = viewport[3] / 2.0;
    Affine from_clip = {.a = half_width, .d = -half_height, .x = half_width, .y = half_height};
    to_pixels = affine_multiply(&from_clip, view);
}

const Affine *batch_to_pixels(void) {
    return &to_pixels;
}

static void draw(void) {
    float scale = (float)hypot(to_pixels.a, to_pixels.b);
    bool as_points = software_prefers_points(batch.quads, batch.count, scale);
    const Program *program = program_for(batch.texture_count, as_points);
    if (!program) {
        return;
    }
    float texel_sizes[BATCH_SAMPLERS][2];
    for (int i = batch.texture_count - 1; i >= 0; i--) {
        gl.ActiveTexture(GL_TEXTURE0 + (GLenum)i);
        gl.BindTexture(GL_TEXTURE_2D, batch.textures[i]->name);
        texel_sizes[i][0] = 1.0F / (float)batch.textures[i]->width;
        texel_sizes[i][1] = 1.0F / (float)batch.textures[i]->height;
    }
    gl.UseProgram(program->name);
    gl.UniformMatrix3x2fv(program->view_location, 1, GL_FALSE, view_columns);
    gl.Uniform2fv(program->texel_sizes_location, batch.texture_count, texel_sizes[0]);
    gl.BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(batch.count * sizeof(Quad)), batch.quads,
                  GL_STREAM_DRAW);
    gl.BindVertexArray(vertex_arrays[as_points]);
    if (as_points) {
        gl.Uniform4fv(program->viewport_location, 1, viewport);
        gl.DrawArrays(GL_POINTS, 0, (GLsizei)batch.count);
    } else {
        gl.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)batch.count);
    }
    draw_calls++;
}

void batch_flush(void) {
    if (batch.count > 0) {
        draw();
    }
    batch.count = 0;
    batch.texture_count = 0;
    batch.number++;
}

void batch_finish_with(const Texture *texture) {
    if (texture && texture->batch_number == batch.number) {
        batch_flush();
    }
}

uint32_t batch_take_draw_calls(void) {
    uint32_t count = draw_calls;
    draw_calls = 0;
    return count;
}

void batch_add_texture(Texture *texture) {
    if (batch.texture_count == BATCH_SAMPLERS) {
        batch_flush();
    }
    texture->batch_number = batch.number;
    texture->sampler = (uint8_t)batch.texture_count;
    batch.textures[batch.texture_count++] = texture;
}
