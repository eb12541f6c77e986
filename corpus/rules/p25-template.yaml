apiVersion: podfit/v1
kind: Case
about: >-
  A template has its labels, its pool and its node class, which overrides a label; startup taints do not count.
rules: [P25]
args: [plan, --literal, -f, _types.yaml]
expect:
  newNodes:
  - requirements:
    - {key: example.com/machineclass, operator: In, values: [fresh]}
    - {key: karpenter.sh/nodepool, operator: In, values: [default]}
    - {key: team, operator: In, values: [red]}
    pods: [default/web]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    metadata: {labels: {example.com/machineclass: stale, team: red}}
    spec:
      requirements: []
      nodeClassRef: {group: example.com, kind: MachineClass, name: fresh}
      startupTaints: [{key: booting, effect: NoSchedule}]
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
