#pragma once

#include "messages/message.hpp"

namespace rpgtool {

enum class Severity { warning, error };

struct Problem {
    Severity severity = Severity::error;
    int line = 0;
    Message message;
};

}  // namespace rpgtool
