#pragma once

#include "page/page.hpp"
#include "platform/console.hpp"

namespace rpgtool::commands {

/// Passes everything on to another console. A prompt overrides what it wants to go elsewhere.
class Relay : public Console {
public:
    explicit Relay(Console& outer) : outer_(outer) {}

    void write(std::string_view bytes) override { outer_.write(bytes); }
    void write_aside(std::string_view bytes) override { outer_.write_aside(bytes); }
    void report(const Message& message) override { outer_.report(message); }
    void warn(const Message& message) override { outer_.warn(message); }
    [[nodiscard]] std::optional<Screen> screen() const override { return outer_.screen(); }

    std::optional<std::string> read_line(const std::string& prompt) override {
        return outer_.read_line(prompt);
    }
    std::optional<std::string> ask(const std::string& question) override { return outer_.ask(question); }
    [[nodiscard]] bool input_is_ready() const override { return outer_.input_is_ready(); }
    [[nodiscard]] bool is_interactive() const override { return outer_.is_interactive(); }

    [[nodiscard]] std::unique_ptr<StopHeldOff> hold_off_stop() override { return outer_.hold_off_stop(); }
    Completer complete_with(Completer completer) override {
        return outer_.complete_with(std::move(completer));
    }

    [[nodiscard]] Language language() const override { return outer_.language(); }
    void set_language(Language language) override { outer_.set_language(language); }

private:
    Console& outer_;
};

/// For a prompt that has a page of its own, on which a command's results are to go too.
class PageRelay final : public Relay {
public:
    PageRelay(Console& outer, const Page& page) : Relay(outer), page_(page) {}

    void write(std::string_view bytes) override { (page_.out << bytes).flush(); }

    [[nodiscard]] std::optional<Screen> screen() const override {
        return page_.on_screen ? Relay::screen() : std::nullopt;
    }

private:
    const Page& page_;
};

}  // namespace rpgtool::commands
