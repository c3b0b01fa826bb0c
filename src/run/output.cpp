#include "run/output.hpp"

#include "game/save.hpp"

namespace rpgtool::commands {

namespace {

/// Its page reloads itself, which tells it even where no stamp does.
bool is_a_screens_page(Files& files, const std::filesystem::path& path) {
    constexpr std::size_t enough = 2000;
    return files.peek(path, enough).find(R"(<meta http-equiv="refresh" content="1">)") != npos;
}

/// These are refused, where any other file would be set aside.
void refuse_to_replace(Files& files, const std::filesystem::path& path, FileUse use) {
    if (is_save(files, path)) {
        fail(
            "{} is a saved dungeon, which -o never replaces; choose another name, or go on with it by --load",
            path);
    }
    if (use == FileUse::players_screen) {
        constexpr std::size_t enough = 2000;
        // The game master's own page often lies beside the screen's, under a like name.
        if (files.peek(path, enough).find("<html") != npos && !is_a_screens_page(files, path))
            fail("{} is a page that --show did not write, and is left as it is; choose another name", path);
    } else if (is_a_screens_page(files, path) || files.use_of(path) == FileUse::players_screen) {
        fail("{} is the players' screen, which --show wrote; choose another name, or delete it first", path);
    }
}

}  // namespace

void check_writable(Context& context, const Destination& destination) {
    const Output never_finished(context, destination);
}

Output::Output(Context& context, const Destination& destination)
    : context_(context),
      destination_(destination),
      buffer_([this](std::string_view bytes) { write(bytes); }),
      page_(buffer_, destination.format, destination.language),
      records_buffer_([this](std::string_view lines) { context_.console.add_records(lines); }) {
    page_.for_excel = destination.for_excel;
    if (context.has_a_bot()) records_.emplace(records_buffer_, Format::json, destination.language);
    if (destination.path) {
        refuse_to_replace(context.files, *destination.path, destination.use);
        file_ = context.files.open_output(*destination.path);
    } else if (const std::optional<Screen> screen = context.screen(); screen && !destination.is_aside) {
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
        if (!destination_.path) buffer_.flush();
    } catch (const std::exception&) {
        // The error that is already on its way says more.
    }
}

void Output::write(std::string_view bytes) {
    if (destination_.is_aside) return context_.console.write_aside(bytes);
    if (file_ && echoes_) context_.console.write_aside(bytes);
    if (file_) return file_->write(bytes);
    if (withheld_) {
        *withheld_ += bytes;
        return;
    }
    try {
        context_.write(bytes);
    } catch (const SystemError& error) {
        if (!outlives_reader_ || error.message().code() != ErrorCode::closed_pipe) throw;
    }
}

void Output::finish() {
    records_buffer_.flush();
    buffer_.flush();
    if (file_)
        return context_.files.finish_output(destination_.path.value_or(""), std::move(file_),
                                            destination_.use);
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
