// worker-guard OWNER-PID --channel|--plain EVENT PROGRAM ARGUMENTS...
//
// Runs a program in a job object, and ends the job when the program ends, when the named event is set, or
// when the owner is gone. It then exits with the program's code. Should it be killed itself, Windows ends
// the job. Plain Win32, like its POSIX counterpart.

#include "core/process/guard_windows.h"

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

#include <windows.h>

// It needs what windows.h declares.
#include <psapi.h>

namespace {

int complain(const char* action) {
    const DWORD code = GetLastError();
    char text[512] = {};
    FormatMessageA(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, code, 0, text,
                   sizeof text, nullptr);
    std::fprintf(stderr, "cannot %s: %s\n", action, text);
    return 127;
}

HANDLE createJob() {
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // The second flag keeps a crash from waiting on an error dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    const bool made =
        job && SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return made ? job : nullptr;
}

/// Waits too, since the runner next deletes files that these processes may hold open.
void endJob(HANDLE job) {
    constexpr int patienceMs = 10'000;
    constexpr int stepMs = 5;
    TerminateJobObject(job, atlas::killedExitCode);
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION state{};
    for (int waited = 0; waited < patienceMs; waited += stepMs) {
        if (!QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &state, sizeof state,
                                       nullptr) ||
            state.ActiveProcesses == 0)
            return;
        Sleep(stepMs);
    }
}

void reportPeakMemory(HANDLE program, const std::wstring& event) {
    HANDLE shared = OpenFileMappingW(FILE_MAP_WRITE, FALSE, (event + atlas::peakMemorySuffix).c_str());
    void* peak = shared ? MapViewOfFile(shared, FILE_MAP_WRITE, 0, 0, sizeof(std::int64_t)) : nullptr;
    PROCESS_MEMORY_COUNTERS memory{};
    if (peak && K32GetProcessMemoryInfo(program, &memory, sizeof memory))
        *static_cast<std::int64_t*>(peak) = std::int64_t(memory.PeakWorkingSetSize);
}

bool startSuspended(std::wstring command, bool withChannel, PROCESS_INFORMATION& program) {
    for (const DWORD end : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE}) {
        SetHandleInformation(GetStdHandle(end), HANDLE_FLAG_INHERIT, withChannel ? HANDLE_FLAG_INHERIT : 0);
        if (withChannel)
            command += L' ' + std::to_wstring(HandleToULong(GetStdHandle(end)));
    }
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = CreateFileW(L"NUL", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                                    OPEN_EXISTING, 0, nullptr);
    startup.hStdOutput = startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    return CreateProcessW(nullptr, command.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr, nullptr,
                          &startup, &program);
}

} // namespace

int wmain(int argc, wchar_t** argv) {
    if (argc < 5)
        return 127;
    // The program shares our hidden console, and .NET prints in that console's code page.
    SetConsoleOutputCP(CP_UTF8);
    HANDLE owner = OpenProcess(SYNCHRONIZE, FALSE, std::wcstoul(argv[1], nullptr, 10));
    HANDLE endRequested = owner ? OpenEventW(SYNCHRONIZE, FALSE, argv[3]) : nullptr;
    if (!endRequested)
        return complain("reach the runner");
    HANDLE job = createJob();
    if (!job)
        return complain("create a job object");

    // The rest of our own command line is already quoted as the program needs it.
    const std::wstring_view line = GetCommandLineW();
    const std::wstring command(line.substr(line.find(L' ', line.find(argv[3])) + 1));
    PROCESS_INFORMATION program{};
    if (!startSuspended(command, argv[2] == std::wstring_view(L"--channel"), program))
        return complain("start the program");
    if (!AssignProcessToJobObject(job, program.hProcess)) {
        const int code = complain("put the program in a job object");
        TerminateProcess(program.hProcess, atlas::killedExitCode);
        return code;
    }
    ResumeThread(program.hThread);

    const HANDLE reasons[] = {program.hProcess, endRequested, owner};
    DWORD code = atlas::killedExitCode;
    if (WaitForMultipleObjects(ARRAYSIZE(reasons), reasons, FALSE, INFINITE) == WAIT_OBJECT_0)
        GetExitCodeProcess(program.hProcess, &code);
    reportPeakMemory(program.hProcess, argv[3]);
    endJob(job);
    return int(code);
}
