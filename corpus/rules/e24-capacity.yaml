apiVersion: podfit/v1
kind: Case
about: Waste is measured against capacity, not allocatable.
rules: [E24]
args: [estimate, --literal]
expect:
  chosen: plain
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: reserved}
spec:
  template: {status: {capacity: {cpu: "4", memory: 8Gi, pods: 110}, allocatable: {cpu: "1", memory: 8Gi, pods: 10}}}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: plain}
spec: {template: {status: {capacity: {cpu: "2", memory: 8Gi, pods: 110}}}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
