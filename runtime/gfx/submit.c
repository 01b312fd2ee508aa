#include "gfx/submit.h"

#include "gfx/gl.h"
#include "gfx/software.h"

// What the shader must do about pixels that are not opaque.
typedef enum Finish {
    FINISH_PLAIN,
    // A stencil mask leaves them out.
    FINISH_MASK,
    // Replacing has nothing to blend a soft edge with.
    FINISH_HARD,
    // Darkening by their premultiplied colour would leave them black.
    FINISH_ON_WHITE,
} Finish;

// Each Quad is either an instance of four vertices, or one vertex.
static GLuint instance_layout;
static GLuint vertex_layout;

static GLuint describe_quad(GLuint divisor) {
    static const struct {
        GLint size;
        GLenum type;
        size_t offset;
    } attributes[] = {
        {4, GL_FLOAT, offsetof(Quad, corners[0])},      {3, GL_FLOAT, offsetof(Quad, corners[2])},
        {4, GL_FLOAT, offsetof(Quad, texels)},          {4, GL_UNSIGNED_BYTE, offsetof(Quad, tint)},
        {2, GL_UNSIGNED_BYTE, offsetof(Quad, sampler)},
    };
    GLuint layout;
    gl.GenVertexArrays(1, &layout);
    gl.BindVertexArray(layout);
    for (GLuint i = 0; i < COUNT_OF(attributes); i++) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
        const void *offset = (const void *)attributes[i].offset;
        gl.EnableVertexAttribArray(i);
        gl.VertexAttribDivisor(i, divisor);
        gl.VertexAttribPointer(i, attributes[i].size, attributes[i].type, GL_FALSE, sizeof(Quad),
                               offset);
    }
    return layout;
}

bool submit_start(void) {
    GLuint buffer;
    gl.GenBuffers(1, &buffer);
    gl.BindBuffer(GL_ARRAY_BUFFER, buffer);
    instance_layout = describe_quad(1);
    vertex_layout = describe_quad(0);
    gl.Enable(GL_PROGRAM_POINT_SIZE);
    gl.Enable(GL_BLEND);
    return program_for(1, PROGRAM_PLAIN) != NULL;
}

static void bind_texture(int unit, const Texture *texture) {
    gl.ActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    gl.BindTexture(GL_TEXTURE_2D, texture ? texture->name : 0);
}

static void bind_textures(const Submission *submission, const Program *program) {
    for (int i = 0; i < program->extra_count; i++) {
        bind_texture(1 + i, program->extras[i]);
    }
    float texel_sizes[PROGRAM_SAMPLER_LIMIT][2];
    for (int i = 0; i < submission->texture_count; i++) {
        const Texture *texture = submission->textures[i];
        bind_texture(i, texture);
        texel_sizes[i][0] = 1.0F / (float)texture->width;
        texel_sizes[i][1] = 1.0F / (float)texture->height;
    }
    gl.Uniform2fv(program->texel_sizes_location, submission->texture_count, texel_sizes[0]);
}

static Finish finish_for(const Paint *paint) {
    if (paint->writes_stencil) {
        return FINISH_MASK;
    }
    if (paint->blend == BLEND_MODE_REPLACE) {
        return FINISH_HARD;
    }
    return paint->blend == BLEND_MODE_DARKEN ? FINISH_ON_WHITE : FINISH_PLAIN;
}

static void set_uniforms(const Submission *submission, const Program *program) {
    const Surface *surface = submission->surface;
    double down = surface->is_top_first ? 1 : -1;
    Affine to_clip = {2.0 / surface->pixel_width,       0,  0,
                      down * 2 / surface->pixel_height, -1, -down};
    Affine view = affine_multiply(&to_clip, submission->to_pixels);
    const float columns[] = {(float)view.a, (float)view.b, (float)view.c,
                             (float)view.d, (float)view.x, (float)view.y};
    const float viewport[] = {(float)surface->x, (float)surface->y, (float)surface->pixel_width,
                              (float)surface->pixel_height};
    const float screen[] = {(float)surface->width, (float)surface->height, (float)down,
                            (float)finish_for(submission->paint)};
    gl.UniformMatrix3x2fv(program->view_location, 1, GL_FALSE, columns);
    gl.Uniform4fv(program->viewport_location, 1, viewport);
    gl.Uniform4fv(program->screen_location, 1, screen);
}

static ProgramVariant variant_for(const Submission *submission) {
    const Paint *paint = submission->paint;
    if (submission->has_shapes || paint->is_triangles || finish_for(paint) || paint->program) {
        return PROGRAM_FULL;
    }
    float scale = (float)affine_scale(submission->to_pixels);
    bool as_points = software_prefers_points(submission->quads, submission->count, scale);
    return as_points ? PROGRAM_POINTS : PROGRAM_PLAIN;
}

void submit_quads(const Submission *submission) {
    const Paint *paint = submission->paint;
    ProgramVariant variant = variant_for(submission);
    const Program *program =
        paint->program ? paint->program : program_for(submission->texture_count, variant);
    if (!program) {
        return;
    }
    paint_apply(paint, submission->surface);
    gl.UseProgram(program->name);
    bind_textures(submission, program);
    set_uniforms(submission, program);
    GLsizei count = (GLsizei)submission->count;
    gl.BufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof(Quad), submission->quads,
                  GL_STREAM_DRAW);
    if (paint->is_triangles || variant == PROGRAM_POINTS) {
        gl.BindVertexArray(vertex_layout);
        gl.DrawArrays(paint->is_triangles ? GL_TRIANGLES : GL_POINTS, 0, count);
    } else {
        gl.BindVertexArray(instance_layout);
        gl.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
    }
}
