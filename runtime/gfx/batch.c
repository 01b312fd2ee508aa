#include "gfx/batch.h"

#include "gfx/gl.h"
#include "gfx/program.h"

Batch batch;

static float view_columns[6];
static uint32_t draw_calls;

static void describe_attribute(GLuint index, GLint size, GLenum type, size_t offset) {
    gl.EnableVertexAttribArray(index);
    gl.VertexAttribDivisor(index, 1);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    gl.VertexAttribPointer(index, size, type, GL_FALSE, sizeof(Quad), (const void *)offset);
}

bool batch_start(void) {
    GLuint vertex_array;
    GLuint buffer;
    gl.GenVertexArrays(1, &vertex_array);
    gl.BindVertexArray(vertex_array);
    gl.GenBuffers(1, &buffer);
    gl.BindBuffer(GL_ARRAY_BUFFER, buffer);
    describe_attribute(0, 4, GL_FLOAT, offsetof(Quad, top_left));
    describe_attribute(1, 2, GL_FLOAT, offsetof(Quad, bottom_left));
    describe_attribute(2, 4, GL_FLOAT, offsetof(Quad, texels));
    describe_attribute(3, 4, GL_UNSIGNED_BYTE, offsetof(Quad, tint));
    describe_attribute(4, 2, GL_UNSIGNED_BYTE, offsetof(Quad, sampler));
    gl.Enable(GL_BLEND);
    gl.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    // A new texture's number is 0.
    batch.number = 1;
    return program_for(1) != NULL;
}

void batch_set_view(const Affine *view) {
    const double columns[] = {view->a, view->b, view->c, view->d, view->x, view->y};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        if (view_columns[i] != (float)columns[i]) {
            batch_flush();
            view_columns[i] = (float)columns[i];
        }
    }
}

static void draw(const Program *program) {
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
    gl.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)batch.count);
    draw_calls++;
}

void batch_flush(void) {
    const Program *program = batch.count ? program_for(batch.texture_count) : NULL;
    if (program) {
        draw(program);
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
