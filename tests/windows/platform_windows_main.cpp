// platform_tests WORKER-GUARD
//
// Tests worker-guard and the terminal set-up on Windows. The program plays every part itself: the runner,
// the worker, and the worker's child.

#include "app/terminal.h"
#include "core/process/guard_windows.h"

#include <cstdio>
#include <functional>
#include <string>
#include <vector>

#include <windows.h>

namespace {

constexpr DWORD patienceMs = 60'000;
int passed = 0;
int failed = 0;
std::wstring guardPath;

void expect(bool condition, const char* claim) {
    std::printf("%s %s\n", condition ? "PASS" : "FAIL", claim);
    ++(condition ? passed : failed);
}

std::wstring self(const std::wstring& arguments) {
    wchar_t path[MAX_PATH] = {};
    GetModuleFileNameW(nullptr, path, MAX_PATH);
    return L'"' + std::wstring(path) + L"\" " + arguments;
}

void writeTo(HANDLE pipe, const std::string& text) {
    DWORD count = 0;
    WriteFile(pipe, text.data(), DWORD(text.size()), &count, nullptr);
}

/// Up to and with `last`, or to the end.
std::string readFrom(HANDLE pipe, char last = '\0') {
    std::string text;
    char byte = 0;
    for (DWORD count = 0; !text.ends_with(last) && ReadFile(pipe, &byte, 1, &count, nullptr) && count == 1;)
        text += byte;
    return text;
}

bool ends(HANDLE process, DWORD waitMs = patienceMs) {
    return WaitForSingleObject(process, waitMs) == WAIT_OBJECT_0;
}

/// A process with a pipe for each standard stream.
struct Child {
    HANDLE in = nullptr, out = nullptr, err = nullptr;
    PROCESS_INFORMATION info{};

    explicit Child(std::wstring command) {
        STARTUPINFOW startup{};
        startup.cb = sizeof startup;
        startup.dwFlags = STARTF_USESTDHANDLES;
        CreatePipe(&startup.hStdInput, &in, nullptr, 0);
        CreatePipe(&out, &startup.hStdOutput, nullptr, 0);
        CreatePipe(&err, &startup.hStdError, nullptr, 0);
        const HANDLE theirs[] = {startup.hStdInput, startup.hStdOutput, startup.hStdError};
        for (HANDLE end : theirs)
            SetHandleInformation(end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
        CreateProcessW(nullptr, command.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr, nullptr,
                       &startup, &info);
        for (HANDLE end : theirs)
            CloseHandle(end);
    }

    DWORD exitCode() const {
        DWORD code = STILL_ACTIVE;
        if (ends(info.hProcess))
            GetExitCodeProcess(info.hProcess, &code);
        return code;
    }
};

struct Guarded {
    static inline int count = 0;
    std::wstring name =
        L"atlas-test-" + std::to_wstring(GetCurrentProcessId()) + L'-' + std::to_wstring(++count);
    HANDLE endRequested = CreateEventW(nullptr, TRUE, FALSE, name.c_str());
    Child guard;

    explicit Guarded(const std::wstring& command, DWORD owner = GetCurrentProcessId())
        : guard(L'"' + guardPath + L"\" " + std::to_wstring(owner) + L" --channel " + name + L' ' + command) {
    }
};

/// Reports a child of its own on the channel, then echoes one line and exits.
int beWorker(const std::vector<std::wstring>& words) {
    HANDLE input = ULongToHandle(std::stoul(words[words.size() - 2]));
    HANDLE output = ULongToHandle(std::stoul(words.back()));
    writeTo(output, std::to_string(Child(self(L"sleep")).info.dwProcessId) + '\n');
    writeTo(GetStdHandle(STD_OUTPUT_HANDLE), "out ");
    writeTo(GetStdHandle(STD_ERROR_HANDLE), "err " + readFrom(GetStdHandle(STD_INPUT_HANDLE)));
    writeTo(output, readFrom(input, '\n'));
    return words[2] == L"a \"quoted\" \u00e9" ? 42 : 1;
}

HANDLE grandchildOf(const Guarded& tree) {
    return OpenProcess(SYNCHRONIZE, FALSE, std::strtoul(readFrom(tree.guard.out, '\n').c_str(), nullptr, 10));
}

void testOrderlyEnd() {
    const Guarded tree(self(L"worker \"a \\\"quoted\\\" \u00e9\""));
    HANDLE grandchild = grandchildOf(tree);
    writeTo(tree.guard.in, "hello\n");
    expect(tree.guard.exitCode() == 42, "arguments reach the program, and its exit code comes back");
    expect(readFrom(tree.guard.out) == "hello\n", "the channel carries only what is sent on it");
    expect(readFrom(tree.guard.err) == "out err ", "stdout and stderr are one stream, and stdin is empty");
    expect(ends(grandchild), "descendants end with the program");
}

void testEnd(const char* claim, const std::function<void(const Guarded&, const Child& owner)>& cause) {
    const Child owner(self(L"sleep"));
    const Guarded tree(self(L"worker -"), owner.info.dwProcessId);
    HANDLE grandchild = grandchildOf(tree);
    const bool wasAlive = grandchild && !ends(grandchild, 0);
    cause(tree, owner);
    expect(wasAlive && tree.guard.exitCode() == atlas::killedExitCode && ends(grandchild), claim);
    TerminateProcess(owner.info.hProcess, 0);
}

void testFailedStartAndTerminal() {
    const Guarded missing(L"no-such-program.exe");
    expect(readFrom(missing.guard.err).starts_with("cannot start") && missing.guard.exitCode() == 127,
           "a program that cannot start is reported");
    const Child printer(self(L"print"));
    expect(readFrom(printer.out) == "\xC3\xA9\n" && printer.exitCode() == 0,
           "a pipe gets UTF-8 and bare line feeds, and is no terminal");
}

} // namespace

int wmain(int argc, wchar_t** argv) {
    const std::vector<std::wstring> words(argv, argv + argc);
    const std::wstring& part = words.at(1);
    if (part == L"sleep")
        return int(SleepEx(2 * patienceMs, FALSE));
    if (part == L"worker")
        return beWorker(words);
    if (part == L"print")
        return atlas::prepareTerminal() || std::fputs("\xC3\xA9\n", stdout) < 0;

    guardPath = part;
    testOrderlyEnd();
    testEnd("the tree ends on request",
            [](const Guarded& tree, const Child&) { SetEvent(tree.endRequested); });
    testEnd("the tree ends when the runner is killed",
            [](const Guarded&, const Child& owner) { TerminateProcess(owner.info.hProcess, 1); });
    testEnd("the tree ends when the guard is killed", [](const Guarded& tree, const Child&) {
        TerminateProcess(tree.guard.info.hProcess, atlas::killedExitCode);
    });
    testFailedStartAndTerminal();
    std::printf("%d passed, %d failed\n", passed, failed);
    return failed;
}
