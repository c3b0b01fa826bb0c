#pragma once

namespace rpgtool {

class Json;

/// Refers to a lambda without copying it, so that an offer for each of a million records allocates nothing.
template <class... Args>
class WriterRef {
public:
    WriterRef() = default;

    template <class Lambda>
    WriterRef(const Lambda& lambda)
        : lambda_(&lambda),
          call_([](const void* erased, Args... args) { (*static_cast<const Lambda*>(erased))(args...); }) {}

    explicit operator bool() const { return call_ != nullptr; }
    void operator()(Args... args) const { call_(lambda_, args...); }

private:
    const void* lambda_ = nullptr;
    void (*call_)(const void*, Args...) = nullptr;
};

/// The ways in which a result can write itself, one for each `OutputKind` that it has. Make it in the call to
/// `Page::offer`, as it does not keep its lambdas alive.
struct Offer {
    WriterRef<> text = {};
    WriterRef<> document = {};
    WriterRef<> chart = {};
    WriterRef<> map = {};
    WriterRef<Json&> json = {};  ///< The members of one record.
    WriterRef<> rows = {};
    WriterRef<> values = {};
};

}  // namespace rpgtool
