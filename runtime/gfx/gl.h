// The OpenGL 3.3 functions in use, loaded through SDL: glClear is gl.Clear.
#pragma once

#include "base/api.h"

#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>

// clang-format off
#define GL_FUNCTIONS(X) \
    X(ActiveTexture) X(AttachShader) X(BindBuffer) X(BindFramebuffer) X(BindTexture) \
    X(BindVertexArray) X(BlendFunc) X(BlitFramebuffer) X(BufferData) X(CheckFramebufferStatus) \
    X(Clear) X(ClearColor) X(CompileShader) X(CreateProgram) X(CreateShader) \
    X(DeleteFramebuffers) X(DeleteProgram) X(DeleteShader) X(DeleteTextures) X(Disable) \
    X(DrawArraysInstanced) X(Enable) X(EnableVertexAttribArray) X(Finish) \
    X(FramebufferTexture2D) X(GenBuffers) X(GenFramebuffers) X(GenTextures) X(GenVertexArrays) \
    X(GetError) X(GetIntegerv) X(GetProgramInfoLog) X(GetProgramiv) X(GetShaderInfoLog) \
    X(GetShaderiv) X(GetString) X(GetUniformLocation) X(LinkProgram) X(PixelStorei) \
    X(ReadPixels) X(Scissor) X(ShaderSource) X(TexImage2D) X(TexParameteri) X(TexSubImage2D) \
    X(Uniform1iv) X(Uniform2fv) X(UniformMatrix3x2fv) X(UseProgram) X(VertexAttribDivisor) \
    X(DrawArrays) X(Uniform4fv) X(VertexAttribPointer) X(Viewport)
// clang-format on

typedef struct GlFunctions {
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define DECLARE_FUNCTION(name) __typeof__(gl##name) *name;
    GL_FUNCTIONS(DECLARE_FUNCTION)
#undef DECLARE_FUNCTION
} GlFunctions;

extern GlFunctions gl;

// Call once the window is open.
bool gl_load(void);

// The name that the driver gives the GPU.
ENGINE const char *gl_renderer(void);
