apiVersion: podfit/v1
kind: Case
about: From a deleting node move its ordinary pods and the terminating ones of a StatefulSet.
rules: [P20, P21]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  summary: {pods: 2}
  newNodes: [{pods: [default/plain, default/stateful]}]
---
apiVersion: v1
kind: Node
metadata: {name: old, deletionTimestamp: "2026-01-01T00:00:00Z"}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: plain}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata:
  name: stateful
  deletionTimestamp: "2026-01-01T00:00:00Z"
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: terminating, deletionTimestamp: "2026-01-01T00:00:00Z"}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: done}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
status: {phase: Succeeded}
---
apiVersion: v1
kind: Pod
metadata: {name: daemon, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
