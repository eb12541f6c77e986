apiVersion: podfit/v1
kind: Case
about: A type that the pool keeps out would hold the pod, so there are two ways out.
args: [explain, --literal, -f, ../rules/_types.yaml]
status: 1
expect:
  causes:
  - fixes:
    - {message: "in NodePool/default, also allow node.kubernetes.io/instance-type=large", code: WidenPool}
    - {message: "in Pod/default/web, lower the pod's request for cpu from 3 to 2"}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {template: {spec: {requirements: [{key: node.kubernetes.io/instance-type, operator: In, values: [small]}]}}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "3"}}}]}
