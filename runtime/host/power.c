// LuaJIT compiles x^2 as x*x, but interprets it with pow, which rounds about one square in a
// thousand the other way. A game's numbers would then depend on when the JIT got to each line. So
// the linker sends all calls of pow here.

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
double __real_pow(double base, double exponent);

double __wrap_pow(double base, double exponent) {
    return exponent == 2 ? base * base : __real_pow(base, exponent);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
