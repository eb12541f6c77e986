apiVersion: podfit/v1
kind: Case
about: A name that two other namespaces have is refused.
args: [plan, -f, ../everyday/_types.yaml, -f, _cluster.yaml, --scale, api=3]
status: 2
stderr: "Deployment/a/api and Deployment/b/api"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: a}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: api}}
    spec:
      containers: [{name: main, resources: {requests: {cpu: 1}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: b}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: api}}
    spec:
      containers: [{name: main, resources: {requests: {cpu: 1}}}]
