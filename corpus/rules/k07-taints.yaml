apiVersion: podfit/v1
kind: Case
about: A NoExecute taint needs a toleration of its value, and a PreferNoSchedule taint none.
rules: [K1, K7]
args: [estimate, --literal]
status: 1
expect:
  nodeGroups:
  - nodes: [{name: workers-e-0, pods: [default/equal]}]
    unscheduled: [{pod: default/other, reason: TemplateRejects}]
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: workers}
spec:
  template:
    spec: {taints: [{key: tier, value: "5", effect: NoExecute}, {key: busy, effect: PreferNoSchedule}]}
    status: {capacity: {cpu: "1", memory: 8Gi, pods: 110}}
---
apiVersion: v1
kind: Pod
metadata: {name: equal}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], tolerations: [{key: tier, value: "5"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: other}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], tolerations: [{key: tier, value: "6"}]}
