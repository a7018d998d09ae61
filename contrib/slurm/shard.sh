#!/usr/bin/env bash
# One task of the array that submit starts: shard.sh PROGRAM OUT SHARDS SWEEP_ARGUMENT...
set -euo pipefail
program=$1 out=$2 shards=$3
shift 3

# The cache lies in the shard's own folder: SQLite's locks cannot be trusted on a network file system.
exec "$program" sweep --shard "$SLURM_ARRAY_TASK_ID/$shards" --jobs "$SLURM_CPUS_ON_NODE" \
  --out "$out/shards/$SLURM_ARRAY_TASK_ID" "$@"
