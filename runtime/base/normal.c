#include "base/normal.h"

#include <math.h>

// Peter Acklam's rational approximations, with the highest power first.
static const double TAIL = 0.02425;
static const double MIDDLE_OVER[] = {-39.69683028665376, 220.9460984245205,  -275.9285104469687,
                                     138.3577518672690,  -30.66479806614716, 2.506628277459239};
static const double MIDDLE_UNDER[] = {-54.47609879822406, 161.5858368580409,  -155.6989798598866,
                                      66.80131188771972,  -13.28068155288572, 1};
static const double TAIL_OVER[] = {-0.007784894002430293, -0.3223964580411365, -2.400758277161838,
                                   -2.549732539343734,    4.374664141464968,   2.938163982698783};
static const double TAIL_UNDER[] = {
    0, 0.007784695709041462, 0.3224671290700398, 2.445134137142996, 3.754408661907416, 1};

static double polynomial(const double terms[6], double x) {
    double square = x * x;
    return ((terms[0] * x + terms[1]) * square + (terms[2] * x + terms[3])) * square +
           (terms[4] * x + terms[5]);
}

// By the series for atanh, since the last digit of libm's log differs between platforms.
static double portable_log(double value) {
    int exponent;
    double mantissa = frexp(value, &exponent);
    double z = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int power = 19; power > 0; power -= 2) {
        sum = sum * (z * z) + 1.0 / power;
    }
    return 2 * z * sum + exponent * 0.6931471805599453;
}

double normal_quantile(double probability) {
    double offset = probability - 0.5;
    if (fabs(offset) <= 0.5 - TAIL) {
        double square = offset * offset;
        return offset * polynomial(MIDDLE_OVER, square) / polynomial(MIDDLE_UNDER, square);
    }
    double depth = sqrt(-2 * portable_log(fmax(0.5 - fabs(offset), 0x1p-54)));
    return copysign(polynomial(TAIL_OVER, depth) / polynomial(TAIL_UNDER, depth), offset);
}
