apiVersion: podfit/v1
kind: Case
about: A region that is no name of one is refused.
rules: [U7]
args: [plan, --region, Ireland]
status: 2
stderr: "--region: expected"
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
