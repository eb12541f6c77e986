apiVersion: podfit/v1
kind: Case
about: A local volume does not tie its pod to a host.
rules: [P42]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/db]}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk}
spec:
  local: {path: "/data"}
  nodeAffinity:
    required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [old]}]}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {volumeName: disk}
---
apiVersion: v1
kind: Pod
metadata: {name: db}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
