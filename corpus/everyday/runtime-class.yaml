apiVersion: podfit/v1
kind: Case
about: A RuntimeClass adds its overhead and its node selector, and a missing one is no error.
rules: [U4]
args: [plan, -f, _types.yaml]
expect: {newNodes: [{requests: {cpu: 1350m}, launch: {zone: b}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: boxed}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: boxed}}
    spec:
      runtimeClassName: kata
      containers: [{name: main, resources: {requests: {cpu: 1}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: other}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: other}}
    spec:
      runtimeClassName: unknown
      containers: [{name: main, resources: {requests: {cpu: 100m}}}]
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: kata}
overhead: {podFixed: {cpu: 250m}}
scheduling: {nodeSelector: {topology.kubernetes.io/zone: b}}
