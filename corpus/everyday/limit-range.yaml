apiVersion: podfit/v1
kind: Case
about: A LimitRange fills in missing requests, but a container's own limit comes first.
rules: [U4]
args: [plan, -f, _types.yaml]
expect: {newNodes: [{requests: {cpu: 1250m, memory: 2Gi}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: bare}, {name: limited, resources: {limits: {cpu: 1}}}]
---
apiVersion: v1
kind: LimitRange
metadata: {name: defaults}
spec: {limits: [{type: Container, defaultRequest: {cpu: 250m}, default: {cpu: 2, memory: 1Gi}}]}
