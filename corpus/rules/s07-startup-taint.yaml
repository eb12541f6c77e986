apiVersion: podfit/v1
kind: Case
about: A template loses the taint that --startup-taint names, and keeps any other.
rules: [S7, E7]
args: [estimate, --literal, --startup-taint=example.com/booting]
expect:
  nodeGroups: [{name: booting, scheduled: 1}, {name: reserved, scheduled: 0}]
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: booting}
spec:
  template:
    spec: {taints: [{key: example.com/booting, effect: NoSchedule}]}
    status: {capacity: {cpu: "1", memory: 8Gi, pods: 110}}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: reserved}
spec:
  template:
    spec: {taints: [{key: example.com/reserved, effect: NoSchedule}]}
    status: {capacity: {cpu: "1", memory: 8Gi, pods: 110}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app}]}
