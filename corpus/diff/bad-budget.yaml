apiVersion: podfit/v1
kind: Case
about: A budget that is no number is refused.
args: [diff, -f, ../everyday/_types.yaml, --base, _three.yaml, --head, _four.yaml, --max-increase, ten]
status: 2
stderr: "--max-increase: expected"
