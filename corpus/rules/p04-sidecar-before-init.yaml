apiVersion: podfit/v1
kind: Case
about: An init container of 2 CPUs runs beside the sidecar listed before it, which with the overhead makes 3100m.
rules: [P4]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web], requests: {cpu: 3100m}}]
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: app, resources: {requests: {cpu: 1500m}}}]
  initContainers:
  - {name: proxy, resources: {requests: {cpu: "1"}}, restartPolicy: Always}
  - {name: migrate, resources: {requests: {cpu: "2"}}}
  overhead: {cpu: 100m}
