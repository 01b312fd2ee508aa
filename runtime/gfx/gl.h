// The OpenGL 3.3 functions in use, loaded through SDL: glClear is gl.Clear.
#pragma once

#include "base/api.h"

#define GL_GLEXT_PROTOTYPES
// Or on Windows the header brings in windows.h, whose names clash with ours.
#define APIENTRY
#include <SDL_opengl.h>

// clang-format off
#define GL_FUNCTIONS(X) \
    X(ActiveTexture) X(AttachShader) X(BindBuffer) X(BindFramebuffer) X(BindRenderbuffer) \
    X(BindTexture) X(BindVertexArray) X(BlendEquation) X(BlendFuncSeparate) X(BlitFramebuffer) \
    X(BufferData) X(Clear) X(ClearColor) X(ColorMask) X(CompileShader) X(CreateProgram) \
    X(CreateShader) X(DeleteFramebuffers) X(DeleteProgram) X(DeleteRenderbuffers) X(DeleteShader) \
    X(DeleteTextures) X(Disable) X(DrawArrays) X(DrawArraysInstanced) X(Enable) \
    X(EnableVertexAttribArray) X(Finish) X(FramebufferRenderbuffer) X(FramebufferTexture2D) \
    X(GenBuffers) X(GenFramebuffers) X(GenRenderbuffers) X(GenTextures) X(GenVertexArrays) \
    X(GenerateMipmap) X(GetActiveUniform) X(GetError) X(GetIntegerv) X(GetProgramInfoLog) \
    X(GetProgramiv) X(GetShaderInfoLog) X(GetShaderiv) X(GetString) X(GetUniformLocation) \
    X(LinkProgram) X(ReadPixels) X(RenderbufferStorage) X(Scissor) X(ShaderSource) X(StencilFunc) \
    X(StencilOp) X(TexImage2D) X(TexParameteri) X(TexSubImage2D) X(Uniform1fv) X(Uniform1iv) \
    X(Uniform2fv) X(Uniform2iv) X(Uniform3fv) X(Uniform3iv) X(Uniform4fv) X(Uniform4iv) \
    X(UniformMatrix2fv) X(UniformMatrix3fv) X(UniformMatrix3x2fv) X(UniformMatrix4fv) \
    X(UseProgram) X(VertexAttribDivisor) X(VertexAttribPointer) X(Viewport)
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
