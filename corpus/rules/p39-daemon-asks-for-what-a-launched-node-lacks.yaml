apiVersion: podfit/v1
kind: Case
about: A daemon's request for a resource that a launched node does not have leaves it room for a pod of the next round.
rules: [P39]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  summary: {rounds: 2}
  newNodes: [{name: default-0, pods: [default/db, default/web]}]
---
# Only a node that has its name expects it, so it is no part of the open node's overhead.
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: driver}
spec:
  selector: {matchLabels: {app: driver}}
  template:
    metadata: {labels: {app: driver}}
    spec:
      containers: [{name: app, resources: {limits: {example.com/device: "1"}}}]
      nodeSelector: {kubernetes.io/hostname: default-0}
---
apiVersion: v1
kind: Pod
metadata: {name: db, labels: {app: db}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
# It waits for the launch to settle the zone of db.
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: app}]
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: db}}}
