#pragma once

#include <string>

namespace rpgtool {

enum class Severity { warning, error };

struct Problem {
    Severity severity = Severity::error;
    int line = 0;
    std::string message;
};

}  // namespace rpgtool
