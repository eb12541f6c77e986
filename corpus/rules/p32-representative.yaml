apiVersion: podfit/v1
kind: Case
about: A DaemonSet's newest pod stands for it, and of two as new the first by name.
rules: [P32, P77]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web], requests: {cpu: 1300m}}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}]}}
---
apiVersion: v1
kind: Pod
metadata:
  name: agent-a
  creationTimestamp: "2026-01-01T00:00:00Z"
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]
spec: {containers: [{name: app, resources: {requests: {cpu: 200m}}}], nodeName: gone}
---
apiVersion: v1
kind: Pod
metadata:
  name: agent-c
  creationTimestamp: "2026-01-02T00:00:00Z"
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]
spec: {containers: [{name: app, resources: {requests: {cpu: 400m}}}], nodeName: gone}
---
apiVersion: v1
kind: Pod
metadata:
  name: agent-b
  creationTimestamp: "2026-01-02T00:00:00Z"
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]
spec: {containers: [{name: app, resources: {requests: {cpu: 300m}}}], nodeName: gone}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
