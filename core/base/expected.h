#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace atlas {

/// Why something could not be done, worded for a mod author: the cause, then the remedy.
struct Error {
    enum class Kind {
        Input,       ///< The request or its environment is wrong.
        Output,      ///< The work was done, but its product could not be made or written.
        Interrupted, ///< SIGINT came before there was anything to report.
        Terminated,  ///< Likewise SIGTERM.
    };
    QString message;
    Kind kind = Kind::Input;
};

/// A value or an Error; the part of C++23's std::expected that we need.
template <typename T>
class [[nodiscard]] Expected {
public:
    Expected(T value) : state_(std::move(value)) {}
    Expected(Error error) : state_(std::move(error)) {}
    /// Default-constructed so that it can travel in a QFuture.
    Expected() = default;

    explicit operator bool() const { return state_.index() == 0; }
    T& operator*() { return std::get<0>(state_); }
    const T& operator*() const { return std::get<0>(state_); }
    T* operator->() { return &std::get<0>(state_); }
    const T* operator->() const { return &std::get<0>(state_); }
    const Error& error() const { return std::get<1>(state_); }

private:
    std::variant<T, Error> state_;
};

/// Success (`return {};`) or an Error.
using Status = Expected<std::monostate>;

} // namespace atlas
