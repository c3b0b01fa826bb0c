#include "commands/output.hpp"

#include "game/save.hpp"

namespace rpgtool::commands {

Output::Output(Context& context, const Destination& destination)
    : console_(context.console),
      buffer_([this](std::string_view bytes) { write(bytes); }),
      page_(buffer_, destination.format, destination.language) {
    page_.for_excel = destination.for_excel;
    if (context.records != nullptr) records_.emplace(*context.records, Format::json, destination.language);
    if (destination.path) {
        if (is_save(context.files, *destination.path)) {
            fail(
                "{} is a saved dungeon, which -o never replaces; "
                "choose another name, or go on with it by --load",
                destination.path->string());
        }
        file_ = context.files.open_output(*destination.path);
    } else if (const std::optional<Screen> screen = console_.screen()) {
        if (destination.traits().is_binary)
            fail("a PNG would garble the terminal; write it to a file with -o map.png");
        page_.on_screen = true;
        page_.colour = screen->colour;
        page_.width = screen->columns;
        page_.height = screen->rows;
    }
}

Output::~Output() {
    try {
        if (!file_) buffer_.flush();
    } catch (const std::exception&) {
        // The error that is already on its way says more.
    }
}

void Output::write(std::string_view bytes) {
    if (file_ && echoes_) console_.write_aside(bytes);
    if (file_) return file_->write(bytes);
    if (withheld_) {
        *withheld_ += bytes;
        return;
    }
    try {
        console_.write(bytes);
    } catch (const SystemError& error) {
        if (!outlives_reader_ || error.message().code() != ErrorCode::closed_pipe) throw;
    }
}

void Output::finish() {
    buffer_.flush();
    if (file_) return file_->replace();
    if (const std::optional<std::string> bytes = std::exchange(withheld_, std::nullopt)) write(*bytes);
}

void Output::write_whole(const std::function<void(const Page&)>& write) {
    on_each_page(write);
    page_.end_document();
    finish();
}

void write_to(Context& context, const Destination& destination,
              const std::function<void(const Page&)>& write) {
    Output(context, destination).write_whole(write);
}

void export_shipped(Context& context, Memory shipped, const std::filesystem::path& folder) {
    const std::vector<std::filesystem::path> names = shipped.list("");
    for (const std::filesystem::path& name : names) {
        if (context.files.exists(folder / name))
            fail("{} exists, and nothing was written; choose another folder", (folder / name).string());
    }
    context.files.make_folder(folder);
    for (const std::filesystem::path& name : names) {
        if (context.files.create(folder / name, shipped.read(name, std::string::npos)))
            context.console.report(message("wrote {}", (folder / name).string()));
    }
}

}  // namespace rpgtool::commands
