#!/usr/bin/env bash
# One campaign on many machines. Each task has a seed of its own, and all share the folder.
#
#   sbatch --array=0-99 --cpus-per-task=8 --time=24:00:00 campaign.sbatch LOCKSTEP FOLDER [FUZZ ARGUMENT]...
#
# A task runs until --time among the arguments is up, or until a minute before Slurm's limit. One that is
# requeued goes on where it was.
#
#SBATCH --job-name=lockstep
#SBATCH --requeue
#SBATCH --signal=B:TERM@60
#SBATCH --open-mode=append
set -euo pipefail

if (($# < 2)) || [[ -z ${SLURM_ARRAY_TASK_ID:-} ]]; then
  echo "usage: sbatch --array=0-N campaign.sbatch LOCKSTEP FOLDER [FUZZ ARGUMENT]..." >&2
  exit 2
fi
# Slurm keeps task numbers below ten million.
seed=$((SLURM_ARRAY_JOB_ID * 10000000 + SLURM_ARRAY_TASK_ID))
exec "$1" fuzz --out="$2" --seed="$seed" --resume --jobs="${SLURM_CPUS_PER_TASK:-1}" --time=365d "${@:3}"
