apiVersion: podfit/v1
kind: Case
about: A limit stands in for a request, and the pod of the higher priority class gets the only node.
rules: [K4, T2]
args: [estimate, --literal]
status: 1
expect:
  nodeGroups:
  - nodes: [{name: workers-e-0, pods: [default/urgent]}]
    unscheduled: [{pod: default/ordinary, reason: LimitsExceeded}]
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 100
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: workers}
spec: {maxSize: 1, template: {status: {capacity: {cpu: "1", memory: 8Gi, pods: 110}}}}
---
apiVersion: v1
kind: Pod
metadata: {name: ordinary}
spec: {containers: [{name: app, resources: {limits: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: urgent}
spec: {containers: [{name: app, resources: {limits: {cpu: "1"}}}], priorityClassName: high}
