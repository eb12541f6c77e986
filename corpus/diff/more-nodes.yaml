apiVersion: podfit/v1
kind: Case
about: A change that needs another node breaks a budget of 10%.
args: [diff, -f, ../everyday/_types.yaml, --base, _three.yaml, --head, _nine.yaml, --max-increase, 10%]
status: 1
expect:
  base: {newNodes: 1, hourlyCost: 0.4}
  head: {newNodes: 2, hourlyCost: 0.5}
  nodes:
  - {instanceType: large, base: {nodes: 1}, head: {nodes: 1}}
  - {instanceType: small, base: {nodes: 0}, head: {nodes: 1, hourlyCost: 0.1}}
  newlyUnscheduled: []
