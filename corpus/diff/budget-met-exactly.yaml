apiVersion: podfit/v1
kind: Case
about: A rise that equals the budget passes.
args: [diff, -f, ../everyday/_types.yaml, --base, _three.yaml, --head, _nine.yaml, --max-increase, "0.1"]
expect: {hourlyCostChange: 0.1, failures: []}
