apiVersion: podfit/v1
kind: Case
about: Without the nodes, all their pods are planned afresh.
args: [plan, -f, ../everyday/_types.yaml, -f, _cluster.yaml, --repack]
expect: {summary: {pods: 2, newNodes: 1, totalHourlyCost: 0.4}}
