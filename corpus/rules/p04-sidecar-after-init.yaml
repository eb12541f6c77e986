apiVersion: podfit/v1
kind: Case
about: A sidecar listed after the init container runs only beside the application.
rules: [P4]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web], requests: {cpu: 2500m}}]
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: app, resources: {requests: {cpu: 1500m}}}]
  initContainers:
  - {name: migrate, resources: {requests: {cpu: "2"}}}
  - {name: proxy, resources: {requests: {cpu: "1"}}, restartPolicy: Always}
