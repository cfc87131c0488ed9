#!/usr/bin/env bash
# fuzz.sh [SECONDS [TARGET...]]: runs libFuzzer on each parser in turn, under ASan and UBSan, for two
# minutes by default. Needs clang and its runtime (Debian: clang, libclang-rt-dev). What a run learns, and
# any input that fails, is kept in build/fuzz.
set -euo pipefail
cd "$(dirname "$0")/../.."

seconds=${1:-120}
targets=("${@:2}")
((${#targets[@]})) || targets=(where times trx expectations import frames catalog)

seed() {
    case $1 in
    where) printf '%s' '(Category!=Slow | DisplayName~\(x) & FullyQualifiedName=Ns.Chests.Opens' ;;
    times) printf '%s' '1.02:03:04.5678901' ;;
    trx) printf '%s' '<TestRun name="atlas shard 1/2"><Results><R testName="A" testId="1" outcome="Passed"
duration="00:00:01.5" startTime="2026-01-02T03:04:05.6+01:00"><Output><StdOut>ATLAS_METRIC a=1</StdOut>
<ErrorInfo><Message><![CDATA[m]]>&#x0;</Message></ErrorInfo></Output><InnerResults><R testName="A"/>
</InnerResults></R><R testName="B"/></Results><TestDefinitions><U id="1"><TestMethod className="C, D"/></U>
</TestDefinitions><ResultSummary outcome="Failed"><RunInfos><I><Text>t</Text></I></RunInfos></ResultSummary>
</TestRun>' ;;
    expectations) printf '# note\nfork failed A\n  why\nvanilla absent B\n\twhy\n' ;;
    import) printf '%s' '{"runs":[{"run_id":"1","date":"2026-07-13T13:31:59Z","sha":"a","parity":true,
"scenarios":{"C.M":{"v":["Passed",3.5],"s":["Failed",null],"metrics":{"v":{"ms":1.5}}}}}]}' ;;
    frames) printf '\002\004pass\002\303\251' ;;
    catalog) printf '%s' '{"1.22.3":{"linuxserver":{"md5":"0123456789abcdef0123456789ABCDEF","urls":
{"cdn":"https://a.test/s.tar.gz","local":"http://b.test/s","near":"../s"}}},"1.23.0-rc.1":{"linuxserver":{}}}' ;;
    *) echo "fuzz.sh: there is no target '$1'" >&2 && return 2 ;;
    esac
}

cmake -B build/fuzz -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_UNITY_BUILD=ON -DATLAS_WITH_DOTNET=OFF \
    -DCMAKE_CXX_FLAGS="-g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
cmake --build build/fuzz --target atlas_fuzz

for target in "${targets[@]}"; do
    corpus=build/fuzz/corpus/$target
    mkdir -p "$corpus"
    seed "$target" >"$corpus/seed"
    [[ $target != times ]] || printf '2026-05-17T23:09:41.9999999-07:00' >"$corpus/timestamp"
    ATLAS_FUZZ_TARGET=$target build/fuzz/bin/atlas_fuzz "$corpus" -max_total_time="$seconds" -max_len=4096 \
        -timeout=20 -verbosity=0 -print_final_stats=1 -artifact_prefix="build/fuzz/$target-"
done
