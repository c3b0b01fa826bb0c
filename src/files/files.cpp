#include "files/files.hpp"

#include <set>

#include "files/encoding.hpp"
#include "text/unicode.hpp"

namespace rpgtool {

// Reading, and sparing what is read. Writing is in writing.cpp.

namespace fs = std::filesystem;

bool has_extension(const fs::path& file, std::span<const std::string_view> extensions) {
    return std::ranges::count(extensions, folded(file.extension().string())) > 0;
}

Files::Files(const Files& outer, Storage& storage, Warn warn)
    : storage_(storage),
      warn_(std::move(warn)),
      stamps_(outer.stamps_),
      inputs_(outer.inputs_),
      existing_inputs_(outer.existing_inputs_) {
    inputs_.insert(inputs_.end(), outer.outputs_.begin(), outer.outputs_.end());
}

std::string Files::read_text(const fs::path& path, std::size_t max_mebibytes) {
    protect(path);
    const std::size_t most = max_mebibytes << 20;
    const std::string bytes = storage_.read(path, most + 1);
    if (bytes.size() > most) {
        fail_with(ErrorCode::over_limit, "{} is over the limit of {} MiB; split it into smaller files",
                  path.string(), max_mebibytes);
    }
    Decoded decoded = decode_text(bytes, path.string());
    if (decoded.encoding == Encoding::windows_1252) {
        warn_(message(
            "{} is not UTF-8, so it was read as Windows-1252; if letters look wrong, save it as UTF-8",
            path.string()));
    }
    return std::move(decoded.text);
}

std::string Files::peek(const fs::path& path, std::size_t most_bytes) {
    if (storage_.kind_of(path) != FileKind::regular || storage_.is_stream(path)) return "";
    try {
        return storage_.read(path, most_bytes);
    } catch (const Error&) {
        return "";
    }
}

void Files::protect(const fs::path& path) {
    for (const fs::path& output : outputs_) keep_apart(path, output);
    inputs_.push_back(path);
}

void Files::check_output(const fs::path& path) const {
    if (storage_.is_stream(path)) return;
    for (const fs::path& input : inputs_) keep_apart(input, path);
    if (!exists(path)) return;
    for (const fs::path& input : existing_inputs_) {
        keep_apart(input, path);
        if (storage_.is_within(path, input))
            fail("the output would replace {}, in a folder that this run needs; write to another file",
                 path.string());
    }
}

void Files::keep_apart(const fs::path& input, const fs::path& output) const {
    if (storage_.same_file(input, output)) {
        fail("the output would replace {}, which this run needs; write to another file", output.string());
    }
}

std::vector<fs::path> Files::files_in(const fs::path& path,
                                      std::span<const std::string_view> extensions) const {
    if (storage_.kind_of(path) != FileKind::folder) return {path};
    std::vector<fs::path> found;
    std::set<fs::path> seen;  // Links may lead round in a circle.
    for (std::vector folders{path}; !folders.empty();) {
        const fs::path folder = std::move(folders.back());
        folders.pop_back();
        if (!seen.insert(storage_.resolved(folder / ".")).second) continue;
        for (const fs::path& inside : storage_.list(folder)) {
            const std::string name = inside.filename().string();
            if (name.starts_with('.') || name.starts_with("~$")) continue;
            const FileKind kind = storage_.kind_of(inside);
            if (kind == FileKind::folder) folders.push_back(inside);
            if (kind == FileKind::regular && has_extension(inside, extensions)) found.push_back(inside);
        }
    }
    std::ranges::sort(found);
    return found;
}

}  // namespace rpgtool
