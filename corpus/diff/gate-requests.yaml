apiVersion: podfit/v1
kind: Case
about: A replica that is free in nodes still costs its share of one.
args: [diff, -f, ../everyday/_types.yaml, --base, _three.yaml, --head, _four.yaml, --gate, requests, --max-increase, 10%]
status: 1
expect:
  hourlyCostChange: 0
  requestsHourlyCost: {base: 0.075, head: 0.1}
  workloads: [{workload: Deployment/default/web, basePods: 3, headPods: 4, cpu: 1, memory: 0, hourlyCost: 0.025}]
