// The faults of OpenGL itself.
#include <glad/gl.h>

#include <chrono>
#include <cstring>
#include <regex>
#include <thread>

#include "driver/texture_order.h"

namespace faulty {
namespace {

/// The driver's own function behind one of the wrappers below.
template <auto Wrapper>
decltype(Wrapper) real = nullptr;

struct ContextState {
    GLuint drawTexture = 0;
    GLuint readTexture = 0;
    double pixels = 0;
    GLint loopLimitPlace = -1;
    double loopLimit = 0;
};

/// raytoy sets all of this anew whenever it has changed contexts.
thread_local ContextState state;

TextureOrder& order() {
    static auto* const instance = new TextureOrder();
    return *instance;
}

void noteUse(GLuint texture, bool writes) {
    static const bool tracks = fault("QUEUES").has_value();
    if (tracks) order().use(texture, writes);
}

const GLubyte* getString(GLenum name) {
    if (name == GL_RENDERER && fault("GPU")) return reinterpret_cast<const GLubyte*>("Test GPU");
    return real<getString>(name);
}

const GLubyte* getStringi(GLenum name, GLuint index) {
    if (index == 0 && fault("RESET_FILE")) return reinterpret_cast<const GLubyte*>("GL_ARB_robustness");
    return real<getStringi>(name, index);
}

GLenum getResetStatus() {
    constexpr GLenum guilty = 0x8253;
    return isLost() ? guilty : GL_NO_ERROR;
}

void scissor(GLint x, GLint y, GLsizei width, GLsizei height) {
    state.pixels = static_cast<double>(width) * height;
    real<scissor>(x, y, width, height);
}

GLint getUniformLocation(GLuint program, const GLchar* name) {
    const GLint place = real<getUniformLocation>(program, name);
    if (std::strcmp(name, "raytoy_loopLimit") == 0) state.loopLimitPlace = place;
    return place;
}

void uniform1i(GLint place, GLint value) {
    if (place == state.loopLimitPlace) state.loopLimit = value;
    real<uniform1i>(place, value);
}

void uniform1iv(GLint place, GLsizei count, const GLint* values) {
    if (place == state.loopLimitPlace) state.loopLimit = values[0];
    real<uniform1iv>(place, count, values);
}

void drawArrays(GLenum mode, GLint first, GLsizei count) {
    if (isLost()) return;
    noteUse(state.drawTexture, true);
    if (fault("LOG_DRAWS"))
        observe("draw " + std::to_string(state.pixels) + " " + std::to_string(state.loopLimit));
    const double seconds =
        state.pixels * faultNumber("PIXEL_NS") * 1e-9 + state.loopLimit * faultNumber("ITERATION_NS") * 1e-9;
    if (state.drawTexture != 0) std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
    real<drawArrays>(mode, first, count);
}

void framebufferTexture2D(GLenum target, GLenum point, GLenum kind, GLuint texture, GLint level) {
    (target == GL_READ_FRAMEBUFFER ? state.readTexture : state.drawTexture) = texture;
    real<framebufferTexture2D>(target, point, kind, texture, level);
}

void blitFramebuffer(GLint left, GLint bottom, GLint right, GLint top, GLint toLeft, GLint toBottom,
                     GLint toRight, GLint toTop, GLbitfield mask, GLenum filter) {
    if (isLost()) return;
    noteUse(state.readTexture, false);
    noteUse(state.drawTexture, true);
    real<blitFramebuffer>(left, bottom, right, top, toLeft, toBottom, toRight, toTop, mask, filter);
}

void readPixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type, void* pixels) {
    noteUse(state.readTexture, false);
    real<readPixels>(x, y, width, height, format, type, pixels);
    order().finish();
    if (fault("WRONG_PIXELS")) *static_cast<unsigned char*>(pixels) ^= 0x55U;
}

void deleteTextures(GLsizei count, const GLuint* textures) {
    for (GLsizei index = 0; index < count; ++index) order().forget(textures[index]);
    real<deleteTextures>(count, textures);
}

void finish() {
    real<finish>();
    order().finish();
}

void getQueryObjectuiv(GLuint query, GLenum name, GLuint* result) {
    real<getQueryObjectuiv>(query, name, result);
    order().finish();
}

GLsync fenceSync(GLenum condition, GLbitfield flags) {
    GLsync sync = real<fenceSync>(condition, flags);
    order().fence(sync);
    return sync;
}

GLenum clientWaitSync(GLsync sync, GLbitfield flags, GLuint64 timeout) {
    // A queued fence is never reached by itself.
    if (timeout == 0 && fault("QUEUES")) return GL_TIMEOUT_EXPIRED;
    return real<clientWaitSync>(sync, flags, timeout);
}

void waitSync(GLsync sync, GLbitfield /*flags*/, GLuint64 /*timeout*/) {
    order().wait(sync);
    // The software renderer underneath may ignore a wait on the GPU's side.
    real<clientWaitSync>(sync, 0, GL_TIMEOUT_IGNORED);
}

void getShaderInfoLog(GLuint shader, GLsizei room, GLsizei* length, GLchar* log) {
    real<getShaderInfoLog>(shader, room, length, log);
    const std::map<std::string, std::string> formats = {
        {"nvidia", "0($1) : error C1008: $2\r"},
        {"amd", "Fragment shader failed to compile with the following errors:\nERROR: 0:$1: error(#143) $2"},
        {"intel", "ERROR: 0:$1: '' : $2 \r"},
        {"apple", "ERROR: 0:$1: $2"},
        {"unknown", "line $1 is wrong"}};
    const std::optional<std::string> vendor = fault("LOG_FORMAT");
    if (!vendor) return;
    const std::string text =
        std::regex_replace(log, std::regex(R"(0:(\d+)\(\d+\): error: (.*))"), formats.at(*vendor));
    *length = static_cast<GLsizei>(text.copy(log, static_cast<size_t>(room) - 1));
}

template <auto Wrapper>
GlFunction install(GlFunction function) {
    real<Wrapper> = reinterpret_cast<decltype(Wrapper)>(function);
    return reinterpret_cast<GlFunction>(Wrapper);
}

}  // namespace

GlFunction wrapGl(const std::string& name, GlFunction function) {
    const std::map<std::string, GlFunction (*)(GlFunction)> wrappers = {
        {"glGetString", install<getString>},
        {"glGetStringi", install<getStringi>},
        {"glGetGraphicsResetStatusARB", install<getResetStatus>},
        {"glScissor", install<scissor>},
        {"glGetUniformLocation", install<getUniformLocation>},
        {"glUniform1i", install<uniform1i>},
        {"glUniform1iv", install<uniform1iv>},
        {"glDrawArrays", install<drawArrays>},
        {"glFramebufferTexture2D", install<framebufferTexture2D>},
        {"glBlitFramebuffer", install<blitFramebuffer>},
        {"glReadPixels", install<readPixels>},
        {"glDeleteTextures", install<deleteTextures>},
        {"glFinish", install<finish>},
        {"glGetQueryObjectuiv", install<getQueryObjectuiv>},
        {"glFenceSync", install<fenceSync>},
        {"glClientWaitSync", install<clientWaitSync>},
        {"glWaitSync", install<waitSync>},
        {"glGetShaderInfoLog", install<getShaderInfoLog>}};
    return wrappers.contains(name) ? wrappers.at(name)(function) : function;
}

}  // namespace faulty
