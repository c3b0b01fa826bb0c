#include "messages/error.hpp"

#include "messages/names.hpp"

namespace rpgtool {

Message current_error() {
    try {
        throw;
    } catch (const Error& error) {
        return error.message();
    } catch (const SystemError& error) {
        return error.message();
    } catch (const InputError& error) {
        return error.what();
    } catch (const Cancelled&) {
        return message_with(ErrorCode::stopped, "stopped");
    } catch (const std::bad_alloc&) {
        return Message(out_of_memory).with_code(ErrorCode::system_failure);
    } catch (const std::exception& error) {
        return Message(error.what()).with_code(ErrorCode::system_failure);
    }
}

bool is_bad_input(ErrorCode code) {
    return code != ErrorCode::system_failure && code != ErrorCode::closed_pipe && code != ErrorCode::stopped;
}

void throw_error(const Message& error) {
    if (is_bad_input(error.code())) throw Error(error);
    throw SystemError(error, error.code());
}

std::string_view name_of(ErrorCode code) {
    static constexpr auto names =
        spelled("bad_input", "unknown_name", "ambiguous_name", "over_limit", "not_allowed", "bad_path",
                "bad_dice", "system_failure", "closed_pipe", "stopped");
    return names.at(static_cast<std::size_t>(code));
}

}  // namespace rpgtool
