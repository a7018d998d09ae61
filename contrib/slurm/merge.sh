#!/usr/bin/env bash
# The job that submit starts after the array: merge.sh PROGRAM OUT SHARDS [MERGE_OPTION]...
set -euo pipefail
program=$1 out=$2 shards=$3
shift 3

# Named one by one: a pattern would also match the folders of an earlier sweep with more shards.
reports=()
for ((shard = 1; shard <= shards; shard++)); do reports+=("$out/shards/$shard/report.json"); done

status=0
"$program" merge "${reports[@]}" --out "$out/merged" "$@" || status=$?
echo "$status" >"$out/logs/merge-$SLURM_JOB_ID.status"
exit "$status"
