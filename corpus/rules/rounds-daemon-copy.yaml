apiVersion: podfit/v1
kind: Case
about: A launched node holds its daemon's pod, which a pod of the next round can follow.
rules: [Rounds]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  summary: {rounds: 2}
  newNodes: [{pods: [default/first, default/follower], requests: {cpu: 1600m}}]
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
metadata: {name: first}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: follower}
spec:
  containers: [{name: app, resources: {requests: {cpu: 500m}}}]
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: agent}}}
