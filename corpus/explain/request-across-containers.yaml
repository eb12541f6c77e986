apiVersion: podfit/v1
kind: Case
about: A request that comes from a limit, a sidecar and an init container is lowered as a whole.
args: [explain, --literal, -f, ../rules/_types.yaml, -f, ../rules/_pool.yaml]
status: 1
expect:
  causes: [{fixes: [{message: "in Pod/default/web, lower the pod's request for memory from 22Gi to 16Gi"}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: app, resources: {limits: {memory: 15Gi}}}]
  initContainers:
  - {name: proxy, resources: {requests: {memory: 2Gi}}, restartPolicy: Always}
  - {name: migrate, resources: {requests: {memory: 20Gi}}}
