apiVersion: podfit/v1
kind: Case
about: A pod stands for a DaemonSet that controls it, although its first controller is one that is gone.
rules: [P32]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web], requests: {cpu: 200m}}]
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
  ownerReferences:
  - {apiVersion: apps/v1, kind: DaemonSet, name: gone, controller: true}
  - {apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}
spec: {containers: [{name: app, resources: {requests: {cpu: 200m}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app}]}
