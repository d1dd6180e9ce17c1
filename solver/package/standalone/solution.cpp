// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/package/standalone/answer_all.h"
#include "solver/package/standalone/best_route.h"

int main() {
    return dunzou::answerAll(dunzou::bestRoute);
}
