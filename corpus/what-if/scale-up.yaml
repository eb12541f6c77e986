apiVersion: podfit/v1
kind: Case
about: Live pods count towards the new number.
args: [plan, -f, ../everyday/_types.yaml, -f, _cluster.yaml, --scale, web=3]
expect: {summary: {pods: 1, newNodes: 1, totalHourlyCost: 0.3}}
