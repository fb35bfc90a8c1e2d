#include "glsl/semantic/built_ins.h"

// A row lists a function's forms, with semicolons between them. In one form, all placeholders have one size:
//   floats, ints, uints, bools   a scalar or a vector
//   vec, ivec, uvec, bvec        a vector
//   matN, matCxR, matRxC         a square matrix, any matrix, and its transpose; vecC and vecR are its sides
//   Sampler, Image               any kind; the other words with a capital are the types that go with that
//   kind
namespace raytoy::glsl {
namespace {

constexpr std::string_view ofX = "floats(floats x)";
constexpr std::string_view ofAngle = "floats(floats angle)";
constexpr std::string_view ofSigned = "floats(floats x); ints(ints x)";
constexpr std::string_view ofTwo =
    "floats(floats a, floats b); vec(vec a, float b); ints(ints a, ints b); ivec(ivec a, int b);"
    "uints(uints a, uints b); uvec(uvec a, uint b)";
constexpr std::string_view ordering = "bvec(vec a, vec b); bvec(ivec a, ivec b); bvec(uvec a, uvec b)";
constexpr std::string_view equality =
    "bvec(vec a, vec b); bvec(ivec a, ivec b); bvec(uvec a, uvec b); bvec(bvec a, bvec b)";
constexpr std::string_view ofBits = "ints(ints bits); ints(uints bits)";
constexpr std::string_view lookUpForms =
    "Color(Sampler image, Place at); Color(Sampler image, Place at, float bias)";
constexpr std::string_view lookUpLevel = "Color(Sampler image, Place at, float level)";
constexpr std::string_view lookUpSlopes = "Color(Sampler image, Place at, Slope alongX, Slope alongY)";
constexpr std::string_view projectedLevel =
    "Color(Sampler image, Projected at, float level); Color(Sampler image, vec4 at, float level)";
constexpr std::string_view projectedForms =
    "Color(Sampler image, Projected at); Color(Sampler image, vec4 at);"
    "Color(Sampler image, Projected at, float bias); Color(Sampler image, vec4 at, float bias)";
constexpr std::string_view imageAtomic =
    "Texel(Image image, Index at, Texel value); Texel(Image image, Index at, int sample, Texel value)";
constexpr std::string_view memoryAtomic =
    "int(inout int memory, int value); uint(inout uint memory, uint value)";
constexpr std::string_view atomicHelp = "Changes a value that all pixels share, and returns the old one.";
constexpr std::string_view oldLookUp = "The old name of texture().";
constexpr std::string_view oldLevel = "The old name of textureLod().";
constexpr std::string_view oldNoise = "Noise in old GLSL. Most drivers return zero.";

// clang-format off
constexpr BuiltInRow builtInTable[] = {
    {"sin", ofAngle, "The sine of an angle in radians: a wave from -1 to 1 that repeats every 6.283."},
    {"cos", ofAngle, "The cosine of an angle in radians: a wave from -1 to 1 that starts at 1."},
    {"tan", ofAngle, "The tangent of an angle in radians: its sine over its cosine."},
    {"asin", ofX, "The angle whose sine is x. Undefined outside -1..1."},
    {"acos", ofX, "The angle whose cosine is x, from 0 to pi. Undefined outside -1..1."},
    {"atan", "floats(floats y, floats x); floats(floats slope)",
     "The angle of the direction (x, y), from -pi to pi. y comes first. With one argument, the angle of a slope."},
    {"radians", "floats(floats degrees)", "Converts degrees to radians."},
    {"degrees", "floats(floats radians)", "Converts radians to degrees."},
    {"sinh", ofX, "The hyperbolic sine."},
    {"cosh", ofX, "The hyperbolic cosine."},
    {"tanh", ofX, "The hyperbolic tangent, which squeezes any number smoothly into -1..1."},
    {"asinh", ofX, "The inverse of sinh."},
    {"acosh", ofX, "The inverse of cosh. Undefined below 1."},
    {"atanh", ofX, "The inverse of tanh. Undefined unless x lies between -1 and 1."},
    {"pow", "floats(floats base, floats exponent)", "The base raised to the exponent. Undefined for a negative base."},
    {"exp", ofX, "2.718 raised to x. exp(-x) fades from 1 towards 0."},
    {"log", ofX, "The natural logarithm. Undefined unless x is above 0."},
    {"exp2", ofX, "2 raised to x."},
    {"log2", ofX, "The logarithm to base 2. Undefined unless x is above 0."},
    {"sqrt", ofX, "The square root. Undefined below 0."},
    {"inversesqrt", ofX, "1 over the square root. Undefined unless x is above 0."},
    {"abs", ofSigned, "x without its sign. On a position, it mirrors space."},
    {"sign", ofSigned, "-1 for a negative x, 1 for a positive one, and 0 for zero."},
    {"floor", ofX, "Rounds down, so floor(-0.5) is -1."},
    {"ceil", ofX, "Rounds up."},
    {"trunc", ofX, "Rounds towards zero."},
    {"round", ofX, "Rounds to the nearest whole number. Drivers differ on halves."},
    {"roundEven", ofX, "Rounds to the nearest whole number, and halves to the even one."},
    {"fract", ofX, "x - floor(x): a sawtooth that climbs from 0 to 1, again and again."},
    {"mod", "floats(floats x, floats period); vec(vec x, float period)",
     "What is left of x after whole periods. It has the period's sign, so it repeats evenly across zero."},
    {"modf", "floats(floats x, out floats whole)", "Returns the fraction of x, and stores its whole part. Both have x's sign."},
    {"min", ofTwo, "The smaller of the two. Of two distance fields, it is their union."},
    {"max", ofTwo, "The larger of the two. Of two distance fields, it is their intersection."},
    {"clamp", "floats(floats x, floats low, floats high); vec(vec x, float low, float high);"
              "ints(ints x, ints low, ints high); ivec(ivec x, int low, int high);"
              "uints(uints x, uints low, uints high); uvec(uvec x, uint low, uint high)",
     "x, kept between low and high."},
    {"mix", "floats(floats a, floats b, floats t); vec(vec a, vec b, float t); floats(floats a, floats b, bools takesB)",
     "Blends from a at t = 0 to b at t = 1, and goes on beyond both."},
    {"step", "floats(floats edge, floats x); vec(float edge, vec x)", "0 if x is below the edge, and else 1."},
    {"smoothstep", "floats(floats from, floats to, floats x); vec(float from, float to, vec x)",
     "Eases from 0 to 1 as x goes from the first edge to the second. Undefined unless the first is the smaller."},
    {"isnan", "bools(floats x)", "Whether x is not a number, as after 0.0 / 0.0."},
    {"isinf", "bools(floats x)", "Whether x is infinite."},
    {"floatBitsToInt", "ints(floats x)", "The bits of a float, as an int."},
    {"floatBitsToUint", "uints(floats x)", "The bits of a float, as a uint. Hash functions start from it."},
    {"intBitsToFloat", "floats(ints bits)", "The float that has these bits."},
    {"uintBitsToFloat", "floats(uints bits)", "The float that has these bits."},
    {"fma", "floats(floats a, floats b, floats c)", "a * b + c.", 400},
    {"frexp", "floats(floats x, out ints exponent)", "Splits x into a factor of 0.5 to 1 and a power of two.", 400},
    {"ldexp", "floats(floats x, ints exponent)", "x times 2 raised to the exponent.", 400},
    {"packUnorm2x16", "uint(vec2 v)", "Stores two numbers of 0..1 in 16 bits each."},
    {"packSnorm2x16", "uint(vec2 v)", "Stores two numbers of -1..1 in 16 bits each."},
    {"packHalf2x16", "uint(vec2 v)", "Stores two floats with about three digits each."},
    {"packUnorm4x8", "uint(vec4 v)", "Stores four numbers of 0..1 in a byte each.", 400},
    {"packSnorm4x8", "uint(vec4 v)", "Stores four numbers of -1..1 in a byte each.", 400},
    {"unpackUnorm2x16", "vec2(uint bits)", "Undoes packUnorm2x16."},
    {"unpackSnorm2x16", "vec2(uint bits)", "Undoes packSnorm2x16."},
    {"unpackHalf2x16", "vec2(uint bits)", "Undoes packHalf2x16."},
    {"unpackUnorm4x8", "vec4(uint bits)", "Undoes packUnorm4x8.", 400},
    {"unpackSnorm4x8", "vec4(uint bits)", "Undoes packSnorm4x8.", 400},
    {"packDouble2x32", "double(uvec2 bits)", "The double that has these bits.", 400},
    {"unpackDouble2x32", "uvec2(double x)", "The bits of a double.", 400},
    {"length", "float(floats v)", "How long the vector is: a point's distance from the origin."},
    {"distance", "float(floats a, floats b)", "How far apart two points are."},
    {"dot", "float(floats a, floats b)",
     "The sum of the components' products. For vectors of length 1, it is the cosine of the angle between them."},
    {"cross", "vec3(vec3 a, vec3 b)", "A vector at right angles to both, by the right-hand rule."},
    {"normalize", "floats(floats v)", "The same direction with a length of 1. Undefined for a zero vector."},
    {"faceforward", "floats(floats v, floats incoming, floats normal)", "v if the normal faces the incoming ray, and else -v."},
    {"reflect", "floats(floats incoming, floats normal)",
     "The direction of a ray after it bounces off a mirror. The normal must have a length of 1."},
    {"refract", "floats(floats incoming, floats normal, float ratio)",
     "The direction of a ray after it enters glass or water. The ratio is the index of refraction before over "
     "that after. Zero if the ray is wholly reflected."},
    {"matrixCompMult", "matCxR(matCxR a, matCxR b)", "Multiplies entry by entry, unlike a * b."},
    {"outerProduct", "matCxR(vecR column, vecC row)", "The matrix of all products of the two vectors' components."},
    {"transpose", "matRxC(matCxR m)", "Swaps rows and columns. For a rotation, that is the opposite turn."},
    {"determinant", "float(matN m)", "The factor by which the matrix scales areas or volumes."},
    {"inverse", "matN(matN m)", "The matrix that undoes this one."},
    {"lessThan", ordering, "a < b for each component."},
    {"lessThanEqual", ordering, "a <= b for each component."},
    {"greaterThan", ordering, "a > b for each component."},
    {"greaterThanEqual", ordering, "a >= b for each component."},
    {"equal", equality, "a == b for each component."},
    {"notEqual", equality, "a != b for each component."},
    {"any", "bool(bvec v)", "Whether at least one component is true."},
    {"all", "bool(bvec v)", "Whether every component is true."},
    {"not", "bvec(bvec v)", "The opposite of each component."},
    {"uaddCarry", "uints(uints a, uints b, out uints carry)", "a + b, and 1 in carry if that wraps around.", 400},
    {"usubBorrow", "uints(uints a, uints b, out uints borrow)", "a - b, and 1 in borrow if that wraps around.", 400},
    {"umulExtended", "void(uints a, uints b, out uints high, out uints low)", "All 64 bits of a * b.", 400},
    {"imulExtended", "void(ints a, ints b, out ints high, out ints low)", "All 64 bits of a * b.", 400},
    {"bitfieldExtract", "ints(ints bits, int first, int count); uints(uints bits, int first, int count)",
     "A run of bits, moved down to bit 0.", 400},
    {"bitfieldInsert", "ints(ints bits, ints run, int first, int count); uints(uints bits, uints run, int first, int count)",
     "Replaces a run of bits.", 400},
    {"bitfieldReverse", "ints(ints bits); uints(uints bits)", "The bits in the opposite order.", 400},
    {"bitCount", ofBits, "How many bits are set.", 400},
    {"findLSB", ofBits, "The number of the lowest set bit, or -1.", 400},
    {"findMSB", ofBits, "The number of the highest bit that differs from the sign, or -1.", 400},
    {"dFdx", ofX, "How much x changes from this pixel to the next one on the right."},
    {"dFdy", ofX, "How much x changes from this pixel to the one above."},
    {"fwidth", ofX, "About how much x changes over one pixel. An edge blurred by that much looks smooth."},
    {"dFdxFine", ofX, "dFdx, from this pixel's own row.", 450},
    {"dFdyFine", ofX, "dFdy, from this pixel's own column.", 450},
    {"fwidthFine", ofX, "fwidth, from this pixel's own row and column.", 450},
    {"dFdxCoarse", ofX, "dFdx, shared by a square of four pixels.", 450},
    {"dFdyCoarse", ofX, "dFdy, shared by a square of four pixels.", 450},
    {"fwidthCoarse", ofX, "fwidth, shared by a square of four pixels.", 450},
    {"texture", "Color(Sampler image, Place at); Color(Sampler image, Place at, float bias);"
                "float(sampler2DShadow depths, vec3 at); float(samplerCubeShadow depths, vec4 at);"
                "float(sampler2DArrayShadow depths, vec4 at)",
     "The colour of an image at a place from (0, 0) to (1, 1), with filtering. A cube takes a direction, and a "
     "volume a vec3."},
    {"textureLod", lookUpLevel, "Like texture(), from a chosen mipmap level: 0 is sharp, and each one more is twice as blurred."},
    {"textureGrad", lookUpSlopes, "Like texture(), with the place's change from pixel to pixel given."},
    {"textureOffset", "Color(Sampler image, Place at, Offset texels); Color(Sampler image, Place at, Offset texels, float bias)",
     "Like texture(), some texels further. The offset must be constant."},
    {"textureLodOffset", "Color(Sampler image, Place at, float level, Offset texels)", "Like textureLod(), some texels further."},
    {"textureGradOffset", "Color(Sampler image, Place at, Slope alongX, Slope alongY, Offset texels)",
     "Like textureGrad(), some texels further."},
    {"textureProj", projectedForms, "Like texture(), with the place divided by its last component."},
    {"textureProjLod", projectedLevel, "Like textureLod(), with the place divided by its last component."},
    {"textureProjOffset", "Color(Sampler image, Projected at, Offset texels)", "Like textureProj(), some texels further."},
    {"textureProjGrad", "Color(Sampler image, Projected at, Slope alongX, Slope alongY)",
     "Like textureGrad(), with the place divided by its last component."},
    {"texelFetch", "Color(Sampler image, Index texel, int level); Color(Sampler image, Index texel)",
     "One texel exactly as it is stored, counted from 0, with no filtering or wrapping."},
    {"texelFetchOffset", "Color(Sampler image, Index texel, int level, Offset texels)", "Like texelFetch(), some texels further."},
    {"textureSize", "Size(Sampler image, int level); Size(Sampler image); ivec2(sampler2DShadow depths, int level)",
     "The image's size in texels. Level 0 is the full size."},
    {"textureGather", "Color(Sampler image, Place at); Color(Sampler image, Place at, int component)",
     "One component of each of the four texels around a place.", 400},
    {"textureQueryLod", "vec2(Sampler image, Slope at)", "The mipmap level that texture() would read here.", 400},
    {"textureQueryLevels", "int(Sampler image)", "How many mipmap levels the image has.", 430},
    {"imageLoad", "Color(Image image, Index at); Color(Image image, Index at, int sample)", "Reads one texel of an image.", 420},
    {"imageStore", "void(Image image, Index at, Color value); void(Image image, Index at, int sample, Color value)", "Writes one texel of an image.", 420},
    {"imageSize", "Size(Image image)", "The image's size in texels.", 430},
    {"imageAtomicAdd", imageAtomic, atomicHelp, 420},
    {"imageAtomicMin", imageAtomic, atomicHelp, 420},
    {"imageAtomicMax", imageAtomic, atomicHelp, 420},
    {"imageAtomicAnd", imageAtomic, atomicHelp, 420},
    {"imageAtomicOr", imageAtomic, atomicHelp, 420},
    {"imageAtomicXor", imageAtomic, atomicHelp, 420},
    {"imageAtomicExchange", imageAtomic, atomicHelp, 420},
    {"atomicAdd", memoryAtomic, atomicHelp, 430},
    {"atomicMin", memoryAtomic, atomicHelp, 430},
    {"atomicMax", memoryAtomic, atomicHelp, 430},
    {"atomicExchange", memoryAtomic, atomicHelp, 430},
    {"barrier", "void()", "Waits until all invocations of the work group have come this far.", 430},
    {"memoryBarrier", "void()", "Lets other invocations see this one's writes so far.", 420},
    {"memoryBarrierImage", "void()", "Like memoryBarrier(), for images alone.", 430},
    {"memoryBarrierShared", "void()", "Like memoryBarrier(), for shared variables alone.", 430},
    {"groupMemoryBarrier", "void()", "Like memoryBarrier(), within the work group.", 430},
    {"texture2D", lookUpForms, oldLookUp, 0},
    {"texture1D", lookUpForms, oldLookUp, 0},
    {"texture3D", lookUpForms, oldLookUp, 0},
    {"textureCube", lookUpForms, oldLookUp, 0},
    {"texture2DRect", lookUpForms, oldLookUp, 0},
    {"texture2DLod", lookUpLevel, oldLevel, 0},
    {"texture3DLod", lookUpLevel, oldLevel, 0},
    {"textureCubeLod", lookUpLevel, oldLevel, 0},
    {"texture2DLodEXT", lookUpLevel, oldLevel, 0},
    {"textureCubeLodEXT", lookUpLevel, oldLevel, 0},
    {"texture2DGradEXT", lookUpSlopes, "The old name of textureGrad().", 0},
    {"texture2DProj", projectedForms, "The old name of textureProj().", 0},
    {"shadow2D", "vec4(sampler2DShadow depths, vec3 at)", oldLookUp, 0},
    {"ftransform", "vec4()", "The vertex's position as old OpenGL would compute it.", 0},
    {"noise1", "float(floats x)", oldNoise, 0},
    {"noise2", "vec2(floats x)", oldNoise, 0},
    {"noise3", "vec3(floats x)", oldNoise, 0},
    {"noise4", "vec4(floats x)", oldNoise, 0},
};
// clang-format on

}  // namespace

std::span<const BuiltInRow> builtInRows() {
    return builtInTable;
}

}  // namespace raytoy::glsl
